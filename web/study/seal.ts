// Runs kept on a shared computer are encrypted to a public key (ECDH P-256, AES-GCM), so the page
// can add to them but not read them. The private key travels with each run, under the researcher's
// passphrase (PBKDF2), so the passphrase alone opens them even after the page is made again.

import * as v from "valibot";
import { formatFields, parseFormat, text } from "../formats/versioned.ts";
import { parseRun, type Run } from "./run.ts";

export const lockSchema = v.object({ publicKey: text(200), salt: text(50), privateKey: text(500) });
export type Lock = v.InferOutput<typeof lockSchema>;

const sealedFormat = { format: "relata-sealed-run", version: 1 } as const;
const sealedSchema = v.object({
  ...formatFields(sealedFormat),
  lock: lockSchema,
  sender: v.string(),
  data: v.string(),
});
export type Sealed = v.InferOutput<typeof sealedSchema>;

const curve = { name: "ECDH", namedCurve: "P-256" };
const aes = { name: "AES-GCM", length: 256 };
/** OWASP's figure for PBKDF2 with SHA-256. */
const iterations = 600_000;
/** Every AES key here encrypts one message, so a constant nonce is safe. */
const cipher = { name: aes.name, iv: new Uint8Array(12) };

const pack = (bytes: ArrayBuffer): string =>
  btoa(Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join(""));
const unpack = (base64: string) => Uint8Array.from(atob(base64), (char) => char.charCodeAt(0));

async function passphraseKey(passphrase: string, salt: string): Promise<CryptoKey> {
  const secret = new TextEncoder().encode(passphrase.trim().normalize("NFKC"));
  const base = await crypto.subtle.importKey("raw", secret, "PBKDF2", false, ["deriveKey"]);
  const stretch = { name: "PBKDF2", hash: "SHA-256", salt: unpack(salt), iterations };
  return crypto.subtle.deriveKey(stretch, base, aes, false, ["wrapKey", "unwrapKey"]);
}

async function sharedKey(mine: CryptoKey, theirs: string): Promise<CryptoKey> {
  const other = await crypto.subtle.importKey("raw", unpack(theirs), curve, false, []);
  const agreement = { name: curve.name, public: other };
  return crypto.subtle.deriveKey(agreement, mine, aes, false, ["encrypt", "decrypt"]);
}

async function newKeys(): Promise<{ secret: CryptoKey; publicKey: string }> {
  const pair = await crypto.subtle.generateKey(curve, true, ["deriveKey"]);
  const publicKey = pack(await crypto.subtle.exportKey("raw", pair.publicKey));
  return { secret: pair.privateKey, publicKey };
}

export function requireEncryption(): void {
  if (!crypto.subtle) {
    throw new Error(
      "Keeping answers on a device needs encryption, which browsers withhold from http:// pages. Open the page over https or as a file.",
    );
  }
}

export async function makeLock(passphrase: string): Promise<Lock> {
  requireEncryption();
  const { secret, publicKey } = await newKeys();
  const salt = pack(crypto.getRandomValues(new Uint8Array(16)).buffer);
  const wrapping = await passphraseKey(passphrase, salt);
  const privateKey = pack(await crypto.subtle.wrapKey("pkcs8", secret, wrapping, cipher));
  return { publicKey, salt, privateKey };
}

export async function seal(run: Run, lock: Lock): Promise<Sealed> {
  const { secret, publicKey: sender } = await newKeys();
  const plain = new TextEncoder().encode(JSON.stringify(run));
  const data = await crypto.subtle.encrypt(cipher, await sharedKey(secret, lock.publicKey), plain);
  return { ...sealedFormat, lock, sender, data: pack(data) };
}

/** Opens what one passphrase can. A lock costs one slow derivation, however many runs it holds. */
export class Opener {
  readonly #keys = new Map<string, CryptoKey | undefined>();
  constructor(private readonly passphrase: string) {}

  /** Undefined if the lock has another passphrase. */
  async key({ salt, privateKey }: Lock): Promise<CryptoKey | undefined> {
    if (!this.#keys.has(privateKey)) {
      const wrapping = await passphraseKey(this.passphrase, salt);
      const key = await crypto.subtle
        .unwrapKey("pkcs8", unpack(privateKey), wrapping, cipher, curve, false, ["deriveKey"])
        .catch(() => undefined);
      this.#keys.set(privateKey, key);
    }
    return this.#keys.get(privateKey);
  }

  async open(stored: unknown): Promise<Run | undefined> {
    const { lock, sender, data } = parseFormat(sealedSchema, sealedFormat, stored, "stored run");
    const secret = await this.key(lock);
    if (!secret) return undefined;
    const plain = await crypto.subtle.decrypt(
      cipher,
      await sharedKey(secret, sender),
      unpack(data),
    );
    return parseRun(JSON.parse(new TextDecoder().decode(plain)));
  }
}
