const RATES = "{ citizen: [0, 20, 30], pr: [5, 30, 35], foreigner: [60, 60, 60] }[profile]";
const solution = (body) => `function calculateAbsd(price, profile, owned) { ${body} }`;

export const right = [
  solution(`return Math.floor((price * ${RATES}[Math.min(owned, 2)]) / 100);`),
  solution(`let percent = 60n;
    if (profile === "citizen") percent = owned === 0 ? 0n : owned === 1 ? 20n : 30n;
    if (profile === "pr") percent = owned === 0 ? 5n : owned === 1 ? 30n : 35n;
    return Number((BigInt(price) * percent) / 100n);`),
];

export const slips = {
  "no rate past the second home": [
    solution(`return Math.floor((price * ${RATES}[owned]) / 100);`),
    { call: 'calculateAbsd(1000000, "citizen", 3)', got: "NaN" },
  ],
  "a dollar lost to binary fractions": [
    solution(`return Math.floor(price * (${RATES}[Math.min(owned, 2)] / 100));`),
    { solved: true, expected: "114800", got: "114799", advice: /not exact/ },
  ],
};

export const python = `def calculate_absd(price, profile, owned):
    rates = {"citizen": (0, 17, 25), "pr": (5, 25, 30), "foreigner": (30, 30, 30)}
    return price * rates[profile][min(owned, 2)] // 100`;
