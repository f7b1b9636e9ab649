package dev.tenon.internal.cli;

import java.util.List;

/**
 * One call of a command.
 *
 * @param typed all the arguments, with the command's word first
 */
record Invocation(List<String> typed, ParsedArguments parsed, Console console, Host host) {}
