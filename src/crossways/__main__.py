from crossways.cli import main

main()
