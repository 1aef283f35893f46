#!/usr/bin/env python3
"""Django's command line, the same as the `kemps` command."""

from kemps_site.command import main

if __name__ == "__main__":
    main()
