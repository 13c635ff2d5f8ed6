type Insurance = Record<"A" | "B" | "C", number[]>;

interface Summary {
  policies: { policy: string; total: number; claims: number }[];
  total: number;
  claims: number;
}

export function summarise(insurance: Insurance): Summary {
  return { policies: [], total: 0, claims: 0 };
}
