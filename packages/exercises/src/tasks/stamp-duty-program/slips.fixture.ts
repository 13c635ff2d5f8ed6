/** Each is the answer that it is made in, what is changed to what, and the reason to give. */
export const slips = {
  "a band's size taken for its end": [
    "1.py",
    "price <= 1000000",
    "price <= 640000",
    /BSD of \$23,100/s,
  ],
  "one rate on the whole price": [
    "1.py",
    "1800 + (price - 180000) * 0.02",
    "price * 0.02",
    /BSD of \$2,200.*one rate/s,
  ],
  "today's rate": ["1.ts", "[0, 17, 25]", "[0, 20, 30]", /ABSD of \$136,000.*today's rate/s],
  "no rate past the second home": [
    "2.py",
    "min(owned, 2)",
    "owned",
    /Line 7: IndexError.*nothing at that position/s,
  ],
  "the duties swapped": [
    "2.py",
    "bsd={bsd} absd={absd}",
    "bsd={absd} absd={bsd}",
    /BSD of \$1,000/s,
  ],
  "a price left as text": [
    "1.py",
    'float(input("Enter price: $"))',
    'input("Enter price: $")',
    /Line 5: TypeError.*Text and a number/s,
  ],
  "a duty that is not named": ["1.ts", '"ABSD:"', '"Extra:"', /names the ABSD/s],
};
