import type { ReactNode } from 'react';
import { TextField } from '../ui/form.js';

export function NewPasswordField({ label }: { label: string }): ReactNode {
  return (
    <TextField
      name="password"
      label={label}
      hint="At least 8 characters."
      type="password"
      autoComplete="new-password"
      minLength={8}
      required
    />
  );
}
