def pins_for(code, guess):
    return {"white": 0, "black": 0}
