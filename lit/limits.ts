/** How deep parentheses, `!` and `%if` may nest in a test's script. */
export const MAX_SCRIPT_NESTING = 200;

/** The longest that a RUN line may grow as substitutions expand. */
export const MAX_COMMAND_BYTES = 16 * 2 ** 20;

/** How much of a command's output is kept for the report, when no pipe or file takes it. */
export const MAX_STAGE_OUTPUT_BYTES = 2 ** 20;

/** How much a program may write to a pipe that nobody reads any more, before it gets SIGPIPE. */
export const MAX_DISCARDED_BYTES = 64 * 2 ** 20;

/** How deep a Python config's syntax may nest. */
export const MAX_PYTHON_NESTING = 400;

/** How deep a Python config's calls may nest. */
export const MAX_PYTHON_CALL_DEPTH = 50;

/** How many statements and expressions one Python config may evaluate. */
export const MAX_PYTHON_STEPS = 1_000_000;

/** The longest string or list that a Python config may build. */
export const MAX_PYTHON_VALUE_LENGTH = 2 ** 20;

/** The largest file that a Python config may read. */
export const MAX_PYTHON_FILE_BYTES = 2 ** 20;

/** The largest file that is searched for a RUN line when its name does not make it a test. */
export const MAX_DETECTED_TEST_BYTES = 64 * 2 ** 20;

/** How long a tool may take to say what it supports. */
export const PROBE_SECONDS = 20;

/** How long a test may take when neither the command line nor a config says. */
export const DEFAULT_TIMEOUT_SECONDS = 600;

/** The heap of one worker. A test that exhausts it fails, and the run goes on. */
export const WORKER_HEAP_MEBIBYTES = 2048;
