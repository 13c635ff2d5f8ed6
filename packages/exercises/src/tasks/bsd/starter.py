def calculate_bsd(price):
    # Right for the first band only.
    return price // 100
