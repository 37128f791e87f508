"""For a server of your own: gunicorn --worker-class gevent wsgi:app"""

from yams.server.hosted import start

app = start()
