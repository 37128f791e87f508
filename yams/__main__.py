from yams.hosting.cli import main

main()
