#!/usr/bin/env node
import { cli } from './index.js';

await cli('1.1.0');
