def summarise(insurance):
    return {"policies": [], "total": 0, "claims": 0}
