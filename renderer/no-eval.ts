import { z } from 'zod';

// Zod probes for `eval` when a schema is made, which the content policy reports as a violation.
z.config({ jitless: true });
