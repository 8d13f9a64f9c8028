/**
 * A Python program that starts the user's lit and, once that has found its tests, writes them and
 * their configs as JSON instead of running them. Its arguments: the JSON file, lit's script (or
 * nothing, to import lit), and lit's own. It starts lit as the user would, since a build tree's
 * `llvm-lit` sets up paths first, and it is text so that it travels with the package's modules.
 */
export const EXPORTER: string = `
import builtins, json, os, runpy, sys

target, script = sys.argv[1:3]
sys.argv = [script or "lit"] + sys.argv[3:]
sys.path[0:1] = [os.path.dirname(os.path.realpath(script))] if script else []
plain_import = builtins.__import__


def template(replacement):
    if isinstance(replacement, str):
        return replacement.replace("\\\\", "\\\\\\\\")
    return str(replacement)


def describe(config, lit_config):
    form = config.test_format
    sh_test = sys.modules["lit.formats"].ShTest
    pairs = list(getattr(form, "extra_substitutions", [])) + list(config.substitutions)
    limit = getattr(config, "maxIndividualTestTime", None) or getattr(lit_config, "maxIndividualTestTime", 0)
    retries = getattr(config, "test_retry_attempts", None)
    lacking = ["useValgrind", "per_test_coverage", "noExecute"]
    return {
        "lacking": next((name for name in lacking if getattr(lit_config, name, False)), None),
        "foreignFormat": None if type(form).execute is sh_test.execute else type(form).__name__,
        "features": list(config.available_features),
        "limitToFeatures": list(config.limit_to_features),
        "substitutions": [[pattern, template(text)] for pattern, text in pairs],
        "preamble": list(getattr(form, "preamble_commands", [])),
        "environment": config.environment,
        "usesBash": bool(getattr(form, "execute_external", False)),
        "pipefail": bool(config.pipefail),
        "unsupported": bool(config.unsupported),
        "isSerial": bool(config.parallelism_group),
        "recursiveExpansionLimit": config.recursiveExpansionLimit,
        "retries": getattr(lit_config, "maxRetriesPerTest", None) if retries is None else retries,
        "timeoutSeconds": limit or None,
    }


def exporting(find):
    def export(lit_config, *args, **keywords):
        folders = {}
        for test in find(lit_config, *args, **keywords):
            suite, path = test.suite, test.path_in_suite
            key = (id(suite), id(test.config), tuple(path[:-1]))
            if key not in folders:
                folders[key] = {
                    "suite": {"name": suite.name, "root": suite.source_root},
                    "execDirectory": suite.getExecPath(path[:-1]),
                    "config": describe(test.config, lit_config),
                    "tests": [],
                }
            folders[key]["tests"].append("/".join(path))
        with open(target, "w") as file:
            json.dump(list(folders.values()), file, default=str)
        sys.exit(2 if lit_config.numErrors else 0)

    return export


def watching_import(*args, **keywords):
    module = plain_import(*args, **keywords)
    discovery = sys.modules.get("lit.discovery")
    if builtins.__import__ is watching_import and hasattr(discovery, "find_tests_for_inputs"):
        builtins.__import__ = plain_import
        discovery.find_tests_for_inputs = exporting(discovery.find_tests_for_inputs)
    return module


builtins.__import__ = watching_import
if script:
    runpy.run_path(script, run_name="__main__")
else:
    import lit.main

    lit.main.main()
`;
