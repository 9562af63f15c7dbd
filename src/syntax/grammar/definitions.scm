; The keys that make a dict or a call a tool definition, which has a @name and a @schema:
;
;   {"name": "tides", "input_schema": {...}}
;   Tool(name="tides", inputSchema={...})
;
; Each key has its own pattern, since one pattern for both would try every pair of keys.

(dictionary
  (pair key: (string (string_content) @name))
  (#eq? @name "name")) @definition

(dictionary
  (pair key: (string (string_content) @schema))
  (#any-of? @schema "parameters" "input_schema" "inputSchema")) @definition

(call
  arguments: (argument_list (keyword_argument name: (identifier) @name))
  (#eq? @name "name")) @definition

(call
  arguments: (argument_list (keyword_argument name: (identifier) @schema))
  (#any-of? @schema "parameters" "input_schema" "inputSchema")) @definition
