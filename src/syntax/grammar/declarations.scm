; Where a file declares a block or an agent's metadata:
;
;   __manifest__ = {...}
;   self.metadata = {...}
;   metadata: dict = {...}
;
; Only an assignment has a `left`, an `=` and a `right`. Naming its type would
; make tree-sitter analyse the grammar, which takes longer than reading a file.

(_
  left: (_) @target
  type: (_)? @annotation
  "="
  right: (_) @value
  (#any-of? @target "metadata" "self . metadata" "__manifest__" "__card__" "__swarm__" "__source__"))
