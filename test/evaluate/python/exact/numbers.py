# --- literals
value = [1_000, 0xFF, 0o17, 0b11, 00, 1e3, .5, -1, +2, 2 ** 53 - 1]
# --- precedence
value = [1 ^ 2 & 4, 1 | 2 ^ 3, -2 ** 2, 2 ** 3 ** 2, 1 + 2 * 3 << 1, not 1 == 2, 1 < 2 < 2]
# --- division rounds down
value = [7 // -2, 7 % -2, 7 / 2, round(2.5), round(2.675, 2), int(-1.5)]
# --- floats as text
value = [str(1e16), str(1e-5), str(1.0), f"{0.1 + 0.2}", f"{-0.0}"]
# --- keys as json.dumps writes them
value = {1: "a", True: "b", 1.5: "c", None: "d", "__proto__": "e"}
