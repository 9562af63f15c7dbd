; Where a file declares a block or an agent's metadata:
;
;   __manifest__ = {...}
;   self.metadata = {...}
;   metadata: dict = {...}

(assignment
  left: [(identifier) (attribute)] @target
  right: (_) @value
  (#match? @target "^((self [.] )?metadata|__(manifest|card|swarm|source)__)$"))
