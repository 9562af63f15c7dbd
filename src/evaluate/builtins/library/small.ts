// The modules of which only a member or two are modelled.
import type { Span } from "../../../text/span.ts";
import { windowOn } from "../../effects/reflection.ts";
import { bool, float, int, isScalar, isUnknown, native, slot, type Value } from "../../state/values.ts";
import { dictOf } from "../iterables.ts";
import { taking, type Library } from "../model.ts";

const wraps = taking(1, 1, ({ at }, wrapped) => {
  if (wrapped.kind !== "function") return undefined;
  const decorate = taking(1, 1, ({ machine }, wrapper) => {
    if (wrapper.kind !== "function" || wrapped.attributes.exposure.state) return undefined;
    const { getAttribute, changeAttribute } = machine.interpreter;
    const copied = ["__name__", "__doc__", ...wrapped.attributes.bindings().map(([name]) => name)];
    for (const name of copied)
      changeAttribute(machine, wrapper, name, slot(getAttribute(machine, wrapped, name, at)), at);
    changeAttribute(machine, wrapper, "__wrapped__", slot(wrapped), at);
    return wrapper;
  });
  return native(decorate, [wrapped], at);
});

export const ABSTRACT_MARK = "__isabstractmethod__";

const abstractmethod = taking(1, 1, ({ machine, at }, method) => {
  if (method.kind !== "function") return undefined;
  machine.interpreter.changeAttribute(machine, method, ABSTRACT_MARK, slot(bool(true, at)), at);
  return method;
});

const exit = taking(0, 1, ({ machine, at }, status?: Value) =>
  !status || isScalar(status) ? machine.raise({ type: "SystemExit", message: "ends the program", at }) : undefined,
);

const importModule = taking(1, 1, ({ machine, at }, name) =>
  name.kind === "str" && /^\w[\w.]*$/.test(name.value)
    ? machine.interpreter.importModule(machine, name.value, at)
    : undefined,
);

/** What follows is evaluated as if the module were there, since it is after an ordinary import. */
const registeredModule = taking(1, 1, ({ machine, at }, name) => {
  if (!isUnknown(name) || name.origin?.kind !== "module-name") return undefined;
  if (name.origin.key !== undefined) return machine.modules.read(name.origin.key, at)?.value;
  if (machine.catcher) machine.mayRaise(at);
  else
    machine.failOnHost({
      type: "KeyError",
      message: "looks the module up in `sys.modules`",
      at,
      cause: "unregistered",
    });
  return windowOn(machine, "globals", machine.globals, at);
});

const LOG_LEVELS = { NOTSET: 0, DEBUG: 10, INFO: 20, WARNING: 30, ERROR: 40, CRITICAL: 50 };

export const SMALL_MODULES: Library = {
  functions: {
    "abc.abstractmethod": abstractmethod,
    "collections.OrderedDict": dictOf(true),
    "functools.wraps": wraps,
    "importlib.import_module": importModule,
    "sys.exit": exit,
    "sys.modules.__getitem__": registeredModule,
  },
  constants: {
    "sys.version_info.major": (at) => int(3, at),
    "math.e": (at) => float(Math.E, at),
    "math.inf": (at) => float(Infinity, at),
    "math.nan": (at) => float(NaN, at),
    "math.pi": (at) => float(Math.PI, at),
    ...Object.fromEntries(
      Object.entries(LOG_LEVELS).map(([name, level]) => [`logging.${name}`, (at: Span) => int(level, at)]),
    ),
  },
};
