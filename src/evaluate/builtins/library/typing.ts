// `typing`.
import { isAtLeast, PYTHON_VERSIONS, type PythonVersion } from "../../../syntax/scan/version.ts";
import { words } from "../../../text/wording.ts";
import { keyOf } from "../../operations/containers.ts";
import { bool, isScalar, slot, tuple, type Slot, type Value } from "../../state/values.ts";
import { record, taking, type Library, type Model } from "../model.ts";

/** `Literal[...]` of scalars. Of nested ones, Python may give an equal one from its cache, in another order. */
const literal = taking(1, 1, ({ at }, index) => {
  const items = index.kind === "tuple" ? index.items : [slot(index)];
  if (!items.every(({ value }) => isScalar(value) && value.kind !== "float")) return undefined;
  const distinct = new Map(
    items.map((item) => [`${item.value.kind} ${String(keyOf(item.value) as string | bigint | null)}`, item]),
  );
  return record({ __args__: tuple([...distinct.values()], at) }, at);
});

function argumentsOfLiteral(value: Value): readonly Slot[] | undefined {
  const items = value.kind === "native" ? value.known?.get("__args__") : undefined;
  return items?.kind === "tuple" ? items.items : undefined;
}

const getArgs = taking(1, 1, ({ at }, type) => {
  const items = argumentsOfLiteral(type);
  return items && tuple(items, at);
});

/** They mark what they decorate with an attribute that only type checkers care for. */
const marking = (mark: string, since: PythonVersion): Model =>
  taking(1, 1, ({ machine, at }, target) => {
    if (target.kind !== "function" && target.kind !== "class") return undefined;
    const isMarked = isAtLeast(machine.environment.pythonVersion, since);
    if (isMarked) machine.interpreter.changeAttribute(machine, target, mark, slot(bool(true, at)), at);
    return target;
  });

/** The names in `typing.__all__`, by the version that added them. */
const ADDED: Record<PythonVersion, string> = {
  "3.9": `AbstractSet Annotated Any AnyStr AsyncContextManager AsyncGenerator AsyncIterable AsyncIterator Awaitable
    BinaryIO ByteString Callable ChainMap ClassVar Collection Container ContextManager Coroutine Counter DefaultDict Deque
    Dict Final ForwardRef FrozenSet Generator Generic Hashable IO ItemsView Iterable Iterator KeysView List Literal Mapping
    MappingView Match MutableMapping MutableSequence MutableSet NamedTuple NewType NoReturn Optional OrderedDict Pattern
    Protocol Reversible Sequence Set Sized SupportsAbs SupportsBytes SupportsComplex SupportsFloat SupportsIndex
    SupportsInt SupportsRound TYPE_CHECKING Text TextIO Tuple Type TypeVar TypedDict Union ValuesView cast final get_args
    get_origin get_type_hints no_type_check no_type_check_decorator overload runtime_checkable`,
  "3.10": "Concatenate ParamSpec ParamSpecArgs ParamSpecKwargs TypeAlias TypeGuard is_typeddict",
  "3.11": `LiteralString Never NotRequired Required Self TypeVarTuple Unpack assert_never assert_type clear_overloads
    dataclass_transform get_overloads reveal_type`,
  "3.12": "TypeAliasType override",
  "3.13": "NoDefault ReadOnly TypeIs get_protocol_members is_protocol",
  "3.14": "evaluate_forward_ref",
};

export const TYPING: Library = {
  functions: {
    "typing.Literal.__getitem__": literal,
    "typing.cast": taking(2, 2, (_invocation, _type, value) => value),
    "typing.final": marking("__final__", "3.11"),
    "typing.get_args": getArgs,
    "typing.override": marking("__override__", "3.12"),
  },
  constants: { "typing.TYPE_CHECKING": (at) => bool(false, at) },
  exports: {
    typing: new Map(PYTHON_VERSIONS.flatMap((since) => words(ADDED[since]).map((name) => [name, since] as const))),
  },
};
