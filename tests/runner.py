"""Lets `manage.py test` run the pytest suite."""

import subprocess
import sys


class PytestRunner:
    def __init__(self, **options):
        pass

    def run_tests(self, test_labels):
        return subprocess.call(
            [sys.executable, "-m", "pytest", "--ds=tests.settings", *test_labels]
        )
