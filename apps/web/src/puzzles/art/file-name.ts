export const fileNameOf = (name: string): string => name.toLowerCase().replaceAll(' ', '-');
