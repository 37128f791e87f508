"""For a server of your own: gunicorn --worker-class gevent wsgi:app"""

from yams import create_app
from yams.web import jobs

app = create_app()
jobs.start(app)
