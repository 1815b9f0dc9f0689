#!/usr/bin/env python
from forge.cli import main

if __name__ == "__main__":
    main()
