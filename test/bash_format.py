"""Runs a lit test's commands in bash. They use its loops, and lit 23 has deprecated its own way."""

import os
import re
import shutil
import subprocess

import lit.formats
import lit.Test
from lit import TestRunner


class BashTest(lit.formats.FileBasedTest):
    def execute(self, test, lit_config):
        if test.config.unsupported:
            return lit.Test.Result(lit.Test.UNSUPPORTED, "Test is unsupported")
        script = TestRunner.parseIntegratedTestScript(test)
        if isinstance(script, lit.Test.Result):
            return script
        directory, base = TestRunner.getTempPaths(test)
        os.makedirs(directory, exist_ok=True)
        commands = TestRunner.applySubstitutions(
            script, TestRunner.getDefaultSubstitutions(test, directory, base),
            dict.fromkeys(test.config.available_features, True))
        steps = [re.sub(TestRunner.kPdbgRegex, r"{ : '\1'; \2\n}", each) for each in commands]
        # Each test starts with an empty cache of its own.
        cache = f"{base}.cache"
        shutil.rmtree(cache, ignore_errors=True)
        result = subprocess.run(
            ["bash", "-o", "pipefail", "-xc", " &&\n".join(steps)], stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE, stderr=subprocess.STDOUT, errors="replace",
            cwd=os.path.dirname(test.getExecPath()),
            env={**test.config.environment, "TILELINT_CACHE_DIR": cache})
        return lit.Test.Result(lit.Test.FAIL if result.returncode else lit.Test.PASS, result.stdout)
