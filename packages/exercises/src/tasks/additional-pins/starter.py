def score_guesses(answers):
    # This scores every pin, new or not.
    points = []
    for pins in answers:
        points.append(pins["white"] + 5 * pins["black"])
    return points
