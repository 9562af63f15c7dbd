// Operations on operands of every kind, so that most of them raise.
import { choices, lines } from "../../../support/templates.ts";
import { probing } from "./probes.ts";

export const MISUSE = choices({
  operand: lines`
    S ¦ "" ¦ "%s %d" ¦ "{} {k}" ¦ "1.5" ¦ N ¦ 0 ¦ 1.5 ¦ True ¦ None ¦ L ¦ [] ¦ [1, 2] ¦ [None, None] ¦ D ¦ (1, "a") ¦ () ¦ (("a", 1),) ¦ {"a"} ¦ frozenset("a") ¦ OrderedDict(a=1) ¦ D.keys() ¦ range(2)
    b"a" ¦ f ¦ B ¦ B.put ¦ _Box ¦ str ¦ outside.items() ¦ (L if outside.flag(0) else None)`,
  operator: lines`+ ¦ - ¦ * ¦ / ¦ // ¦ % ¦ ** ¦ | ¦ & ¦ ^ ¦ << ¦ @ ¦ < ¦ >= ¦ == ¦ in ¦ not in`,
  anyMethod: lines`
    append ¦ extend ¦ insert ¦ pop ¦ remove ¦ index ¦ count ¦ copy ¦ clear ¦ sort ¦ get ¦ update ¦ setdefault ¦ fromkeys ¦ keys ¦ popitem ¦ add ¦ discard ¦ union ¦ issubset ¦ join ¦ format ¦ strip ¦ split ¦ center ¦ find
    startswith ¦ maketrans ¦ bit_length ¦ real ¦ hex ¦ move_to_end ¦ label ¦ absent`,
  anyBuiltin: lines`abs ¦ any ¦ bool ¦ chr ¦ dict ¦ float ¦ format ¦ getattr ¦ int ¦ isinstance ¦ iter ¦ len ¦ list ¦ max ¦ next ¦ range ¦ reversed ¦ set ¦ sorted ¦ str ¦ sum`,
  anyArguments: [
    "",
    "<operand>",
    "<operand>",
    "<operand>",
    "<operand>, <operand>",
    "<operand>, k=<operand>",
    "**<operand>",
  ],
  misuseProbe: lines`
    (<operand>) <operator> (<operand>) ¦ (<operand>) <operator> (<operand>) ¦ -(<operand>) ¦ (<operand>)[<operand>] ¦ (<operand>).<anyMethod>(<anyArguments>) ¦ (<operand>).<anyMethod>(<anyArguments>) ¦ (<operand>).<anyMethod>(<anyArguments>)
    <anyBuiltin>(<anyArguments>) ¦ <anyBuiltin>(<anyArguments>) ¦ (<operand>)(<anyArguments>) ¦ {<operand>: 1} ¦ {**<operand>} ¦ "%s" % (<operand>) ¦ format(<operand>, ">5d") ¦ hasattr(<operand>, "<anyMethod>")`,
  misuseStatement: lines`pass ¦ V[<operand>] = 1 ¦ del V[<operand>] ¦ V.label = 1 ¦ del V.label ¦ V += <operand> ¦ V |= <operand> ¦ V *= <operand> ¦ a, b = V ¦ with V: pass ¦ class _A(V): pass ¦ class _A(<operand>, V): pass`,
  misuseProgram: [...probing("pass", "<misuseProbe>"), ...probing("V = <operand>\n<misuseStatement>", "V").slice(2)],
});
