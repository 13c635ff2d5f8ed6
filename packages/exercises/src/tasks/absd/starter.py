def calculate_absd(price, profile, owned):
    # Right for a citizen's first home. What about the rest?
    return 0
