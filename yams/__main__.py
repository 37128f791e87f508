from yams.cli import main

main()
