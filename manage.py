#!/usr/bin/env python
from bergen_api.cli import main

if __name__ == "__main__":
    main()
