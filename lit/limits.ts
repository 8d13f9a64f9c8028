/** How deep parentheses, `!` and `%if` may nest in a test's script. */
export const MAX_SCRIPT_NESTING = 200;

/** The longest that a RUN line may grow as substitutions expand. */
export const MAX_COMMAND_BYTES = 16 * 2 ** 20;

/** How much of a command's output is kept for the report, when no pipe or file takes it. */
export const MAX_STAGE_OUTPUT_BYTES = 2 ** 20;
