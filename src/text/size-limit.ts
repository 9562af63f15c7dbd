export const MOST_BYTES = 8 * 1024 * 1024;

export const TOO_LARGE = "The file was not read, because it is larger than 8 MB.";
