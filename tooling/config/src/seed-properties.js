import fc from "fast-check";

// Every run tries the same cases, unless PROPERTY_SEED asks for others.
fc.configureGlobal({ seed: Number(process.env.PROPERTY_SEED ?? 1929) });
