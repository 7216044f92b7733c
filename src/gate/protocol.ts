import { z } from 'zod';
import type { Json } from '../base/json.js';

/** What a job and the decision service say to each other. */
export const questionSchema = z.object({
  unit: z.string().min(1).max(1000),
  plan: z.custom<Json>((value) => value !== undefined),
  mocks: z.array(z.string().min(1)).max(10_000).optional(),
});

export const decisionSchema = z.object({
  allow: z.boolean(),
  findings: z
    .array(
      z.object({
        layer: z.string().optional(),
        rule: z.string().default('decision'),
        severity: z.enum(['deny', 'warn']).default('deny'),
        address: z.string().optional(),
        message: z.string(),
      }),
    )
    .default([]),
});

export const rejectionSchema = z.object({
  error: z.object({ message: z.string(), remedy: z.string().default('') }),
});
