import type { HostTensors } from '../../core/model/safetensors.ts';
import type { Device } from '../device.ts';
import type { Ops } from '../ops.ts';
import { FusedAdam } from './adam.ts';
import { addNorm } from './add-norm.ts';
import { attention, attentionWeights } from './attention.ts';
import type { Context } from './context.ts';
import { linear } from './linear.ts';
import { crossEntropy, topK } from './logits.ts';
import { appendRows, embed, selectRows } from './rows.ts';
import { Weights } from './weights.ts';

/** Copies the weights to the device, which must be the active one for as long as the ops are used. */
export function fusedOps(device: Device, tensors: HostTensors): Ops {
  const context: Context = { device, weights: new Weights(device, tensors), rough: true };
  return {
    embed: embed.bind(null, context),
    linear: linear.bind(null, context),
    addNorm: addNorm.bind(null, context),
    attention: attention.bind(null, context),
    attentionWeights: attentionWeights.bind(null, context),
    selectRows: selectRows.bind(null, context),
    appendRows: appendRows.bind(null, context),
    crossEntropy: crossEntropy.bind(null, context),
    topK: topK.bind(null, context),
    exactly(work) {
      const { rough } = context;
      context.rough = false;
      try {
        return work();
      } finally {
        context.rough = rough;
      }
    },
    optimizer: (trained, byMuon) => new FusedAdam(context, trained, byMuon),
    readWeight: (name, rows) => device.backend.download(context.weights.view(name, rows)),
    dispose: () => context.weights.dispose(),
  };
}
