// Queries, and the expressions in the options of a join. SyntaxErrors names the SQL that is left out.
grammar Sql;

options { caseInsensitive = true; }

wholeQuery: query ';'? EOF;

wholeExpression: expression EOF;

query:
    SELECT item (',' item)* FROM table join* (WHERE expression)?
    (ORDER BY sortTerm (',' sortTerm)*)? (LIMIT value)?;

item: star | expression alias?;

star: (qualifier '.')? '*' (EXCLUDE (column | '(' column (',' column)* ')'))?;

alias: AS (name | RESERVED | CASE | DISTINCT | STRING) | name;

// The alias is reluctant, so that in "a LEFT JOIN b" the word belongs to the join.
table: (name | STRING) alias??;

join: (comma=',' | JOIN_WORD* JOIN) table criterion*;

criterion: ON expression | USING '(' name (',' name)* ')';

sortTerm: expression (ASC | DESC)? (NULLS (FIRST | LAST))?;

// AND and OR are loops, so that a chain of any length is flat.
expression: conjunction (OR conjunction)*;

conjunction: negation (AND negation)*;

negation: NOT negation | value test? identity?;

test
    : COMPARISON value                                  # comparison
    | NOT? BETWEEN value AND value                      # between
    | NOT? IN '(' expression (',' expression)* ')'      # in
    | NOT? LIKE value (ESCAPE STRING)?                  # like
    ;

identity: IS NOT? (NULL | DISTINCT FROM value);

value
    : (NUMBER '.'? | FRACTION)                                              # number
    | STRING                                                                # text
    | (NULL | TRUE | FALSE)                                                 # constant
    | (DATE | TIMESTAMP) STRING                                             # time
    | INTERVAL (STRING UNIT? | (minus='-'? NUMBER | '(' expression ')') UNIT) # interval
    | CASE subject=expression? branch+ (ELSE otherwise=expression)? END     # case
    | CAST '(' expression AS type name* ')'                                 # cast
    | EXISTS '(' query ')'                                                  # exists
    | function=(WORD | JOIN_WORD | UNIT | DATE | TIMESTAMP | FIRST | LAST)
      '(' (expression (',' expression)*)? ')'                               # call
    | column                                                                # mention
    | '(' expression ')'                                                    # brackets
    | value '::' type                                                       # shortCast
    | sign=('+' | '-') value                                                # signed
    | value operator=('*' | '/') value                                      # binary
    | value operator=('+' | '-') value                                      # binary
    | value operator='||' value                                             # binary
    ;

branch: WHEN expression THEN expression;

type: name ('(' NUMBER (',' NUMBER)? ')')?;

column: name | qualifier member+;

qualifier: name | RESERVED | NUMBER;

// In t.1 the fraction is a column's position.
member: MEMBER | FRACTION | '.' name;

name:
    WORD | QUOTED_NAME | JOIN_WORD | UNIT | ASC | BY | CAST | DATE | DESC | ELSE | END | EXCLUDE | FIRST | INTERVAL
    | LAST | NULLS | ORDER | THEN | TIMESTAMP | WHEN;

AND: 'and';
AS: 'as';
ASC: 'asc';
BETWEEN: 'between';
BY: 'by';
CASE: 'case';
CAST: 'cast';
DATE: 'date';
DESC: 'desc';
DISTINCT: 'distinct';
ELSE: 'else';
END: 'end';
ESCAPE: 'escape';
EXCLUDE: 'exclude';
EXISTS: 'exists';
FALSE: 'false';
FIRST: 'first';
FROM: 'from';
IN: 'in';
INTERVAL: 'interval';
IS: 'is';
JOIN: 'join';
LAST: 'last';
LIKE: 'like';
LIMIT: 'limit';
NOT: 'not';
NULL: 'null';
NULLS: 'nulls';
ON: 'on';
OR: 'or';
ORDER: 'order';
SELECT: 'select';
THEN: 'then';
TIMESTAMP: 'timestamp';
TRUE: 'true';
USING: 'using';
WHEN: 'when';
WHERE: 'where';

UNIT: ('year' | 'quarter' | 'month' | 'week' | 'day' | 'hour' | 'minute' | ('milli' | 'micro')? 'second') 's'?;

// Those of other dialects are here too, or they would pass for an alias and give a plain join.
JOIN_WORD:
    'inner' | 'left' | 'right' | 'full' | 'cross' | 'outer' | 'semi' | 'anti'
    | 'asof' | 'positional' | 'any' | 'global' | 'hash' | 'merge' | 'loop' | 'remote' | 'broadcast' | 'shuffle'
    | 'array' | 'paste';

// Each starts something that is not supported, and must not pass for a name.
RESERVED:
    'distinctrow' | 'all' | 'having' | 'qualify' | 'union' | 'intersect' | 'except' | 'offset' | 'fetch' | 'with'
    | 'into' | 'for' | 'natural' | 'lateral' | 'tablesample' | 'straight_join' | 'ilike' | 'rlike' | 'regexp'
    | 'symmetric' | 'collate' | 'isnull' | 'notnull' | 'xor';

COMPARISON: '=' | '<>' | '!=' | '<' | '<=' | '>' | '>=';
NUMBER: DIGITS ('.' DIGITS)? EXPONENT?;
FRACTION: '.' DIGITS EXPONENT?;
WORD: WORD_PART+;
STRING: '\'' (~'\'' | '\'\'')* '\'';
QUOTED_NAME: '"' (~'"' | '""')* '"' | '`' (~'`' | '``')* '`';

// After a dot, a keyword is a name too.
MEMBER: '.' (WORD | QUOTED_NAME);

HINT: '/*' [+!] .*? '*/';
COMMENT: '/*' ('/'* COMMENT | ('/'+ | '*'+)? ~[*/])* '*'+ '/' -> skip;
LINE_COMMENT: '--' ~[\r\n]* -> skip;
BLANKS options { caseInsensitive = false; }: [\p{White_Space}]+ -> skip;
UNCLOSED: '/*' | ['"`];
OTHER_SYMBOL: '<=>' | '==' | '&&' | '//' | '**' | '->' | '->>' | .;

fragment DIGITS: [0-9]+;
fragment EXPONENT: 'e' [+-]? DIGITS;
fragment WORD_PART options { caseInsensitive = false; }: [\p{ID_Continue}\p{Cf}];
