"""python -m shockball_desktop"""

from shockball_desktop.cli.main import main

if __name__ == "__main__":
    main()
