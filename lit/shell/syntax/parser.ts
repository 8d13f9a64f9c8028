// The grammar of lit's shell. The three list operators bind alike, from the left.
//
//   line        = [pipeline {(";" | "&&" | "||") pipeline}]
//   pipeline    = command {"|" command}
//   command     = word {word | redirection}
//   redirection = [digit] ("<" | ">" | ">>" | ">&") word | ("&>" | "&>>") word

import type { Bytes } from "../../../support/bytes.ts";
import type { Environment } from "../../../support/tool.ts";
import { type Token, tokenize } from "./lexer.ts";
import {
  type Pipeline,
  type Redirection,
  ShellSyntaxError,
  type SimpleCommand,
  unsupported,
} from "./tree.ts";

/** How a command starts when it was written for bash. */
const BASH_ONLY = /^(?:(\()|(\{$)|(\w+=)|(?:for|while|until|if|case|function|source|unset|set)$)/;

/** Throws {@link ShellSyntaxError}. */
export function parseLine(line: Bytes, env: Environment): Pipeline[] {
  const tokens = tokenize(line, env);
  if (tokens.length === 0) return [];
  let command: SimpleCommand = { words: [], redirections: [] };
  const pipelines: Pipeline[] = [{ after: ";", commands: [command] }];
  for (let index = 0; index < tokens.length; index++) {
    const token = tokens[index];
    if (typeof token !== "string") {
      if (command.words.length === 0) refuseBash(token.source);
      command.words.push(token);
    } else if (token === "&") throw unsupported("background jobs (&)");
    else if (token === "|&") throw unsupported("pipes of both streams (for |&, write 2>&1 |)");
    else if (command.words.length === 0) {
      throw new ShellSyntaxError(`expected a command before '${token}'`);
    } else if (token === "|") {
      pipelines.at(-1)!.commands.push(command = { words: [], redirections: [] });
    } else if (token === ";" || token === "&&" || token === "||") {
      pipelines.push({ after: token, commands: [command = { words: [], redirections: [] }] });
    } else command.redirections.push(...redirections(token, tokens[++index]));
  }
  if (command.words.length === 0) {
    throw new ShellSyntaxError(`expected a command after '${tokens.at(-1)}'`);
  }
  return pipelines;
}

function refuseBash(firstWord: Bytes): void {
  const match = BASH_ONLY.exec(firstWord);
  if (!match) return;
  if (match[1]) throw unsupported("subshells");
  if (match[2]) throw unsupported("command groups");
  throw unsupported(match[3] ? "variable assignments without 'env'" : `'${firstWord}' commands`);
}

function redirections(token: Bytes, path: Token | undefined): Redirection[] {
  const operator = token.replace(/^\d+/, "");
  if (operator === "<<") throw unsupported("here-documents (<<)");
  if (typeof path !== "object") throw new ShellSyntaxError(`expected a file after '${token}'`);
  if (path.source.startsWith("(")) throw unsupported("process substitutions");
  const descriptor = operator === token ? Number(operator !== "<") : parseInt(token);
  const kind = operator.endsWith(">>") ? "append" : "write";
  const writes = descriptor === 1 || descriptor === 2;
  if (operator === "<" && descriptor === 0) return [{ kind: "read", descriptor, path }];
  if (writes && (operator === ">" || operator === ">>")) return [{ kind, descriptor, path }];
  if (writes && operator === ">&" && /^[12]$/.test(path.text)) {
    return [{ kind: "copy", descriptor, source: Number(path.text) }];
  }
  if (operator[0] === "&" || (token === ">&" && !/^(\d+|-)$/.test(path.text))) {
    return [{ kind, descriptor: 1, path }, { kind: "copy", descriptor: 2, source: 1 }];
  }
  throw unsupported(`redirections such as '${token}${path.text}'`);
}
