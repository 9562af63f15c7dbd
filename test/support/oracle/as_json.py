import json

NOT_JSON = {"$notJson": True}
# To word its TypeError, `json` reads attributes of the value, which may have a `__getattribute__`.
REFUSALS = (TypeError, ValueError, AttributeError)


def as_json(value, ancestors=()):
    """What `json.dumps` makes of a value, with a mark in place of each part that it refuses."""
    if not ancestors:
        try:
            return json.loads(json.dumps(value, allow_nan=False))
        except REFUSALS:
            pass
    if any(value is each for each in ancestors):
        return NOT_JSON
    ancestors = (*ancestors, value)
    if isinstance(value, (list, tuple)):
        return [as_json(item, ancestors) for item in value]
    try:
        if isinstance(value, dict):
            return json.loads(json.dumps({key: as_json(item, ancestors) for key, item in value.items()}))
        return json.loads(json.dumps(value, allow_nan=False))
    except REFUSALS:
        return NOT_JSON
