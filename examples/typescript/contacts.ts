import { readFile, writeFile } from "node:fs/promises";

const ADDRESS_BOOK = "contacts.json";

interface Contact {
  email: string;
  name: string;
}

export async function readContacts(): Promise<Contact[]> {
  return JSON.parse(await readFile(ADDRESS_BOOK, "utf8"));
}

export async function removeContact(email: string): Promise<Contact[]> {
  const remaining = (await readContacts()).filter((contact) => contact.email !== email);
  await writeFile(ADDRESS_BOOK, JSON.stringify(remaining));
  return remaining;
}

export async function enrich(email: string): Promise<unknown> {
  const response = await fetch(`https://api.example.com/people/${encodeURIComponent(email)}`);
  return response.json();
}
