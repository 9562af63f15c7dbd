; The decorators with which libraries make a tool of a function:
;
;   @mcp.tool
;   @tool("tides")
;   @function_tool(name_override="tides")

(decorator
  [
    (identifier) @maker
    (attribute attribute: (identifier) @maker)
    (call function: [(identifier) @maker (attribute attribute: (identifier) @maker)])
  ] @decorator
  (#any-of? @maker "tool" "function_tool"))
