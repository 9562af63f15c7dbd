# --- spreads
a, b = {"x": 1, "y": 2}, [1]
value = {**a, "x": 3, "z": [*b, *a, *a.values()], **dict(w=(1,))}
# --- aliases share changes
a = {"x": []}
b = a["x"]
b += [1]
a.setdefault("x").append(2)
value = a
# --- copies do not
import copy
a = {"x": [1]}
shallow, deep = dict(a), copy.deepcopy(a)
a["x"].append(2)
value = [shallow, deep]
# --- deleting moves a key to the end
value = {"a": 1, "b": 2}
del value["a"]
value["a"] = value.pop("b")
# --- comprehensions
rows = [("a", 1), ("b", 2)]
value = {k: [n * m for m in range(3) if m] for k, n in rows}
# --- a set is known once it is sorted
value = sorted({"b", "a"} | {"c"})
# --- a loop fills a dict
value = {}
for index, name in enumerate(["a", "b", "c"]):
    if name == "b":
        continue
    value[name] = index
# --- a large table is read when it is needed
TABLE = {"alpha": [1, 2.5, -3, True, None], "beta": ("one" "two", {"deep": []}), "gamma": "a long enough line"}
TABLE["alpha"].append(4)
value = TABLE
# --- zip and items
value = list(dict(zip("ab", (1, 2))).items())
