"""One step of TRL's real GRPO trainer, whose model's replies are scripted. Runs in TRL's environment.

Takes the server's URL and each rollout's commands as JSON. Prints the rewards and advantages.
"""

import json
import sys
from importlib.resources import files

from tmax15k_env.integrations.trl import tmax_reward
from tokenizers import Tokenizer, decoders, models, pre_tokenizers
from transformers import PreTrainedTokenizerFast, Qwen3Config, Qwen3ForCausalLM
from trl import GRPOConfig, GRPOTrainer
from trl.experimental.openreward import OpenRewardSpec

url, scripts = sys.argv[1], json.loads(sys.argv[2])
LOST = "the server forgets this session"

letters = Tokenizer(models.BPE({c: n for n, c in enumerate(sorted(pre_tokenizers.ByteLevel.alphabet()))}, []))
letters.pre_tokenizer, letters.decoder = (
    pre_tokenizers.ByteLevel(add_prefix_space=False),
    decoders.ByteLevel(),
)
tokenizer = PreTrainedTokenizerFast(
    tokenizer_object=letters, eos_token="<|im_end|>", pad_token="<|endoftext|>"
)
tokenizer.chat_template = (files("trl") / "chat_templates/qwen3.jinja").read_text()
sizes = {"hidden_size": 8, "intermediate_size": 8, "num_hidden_layers": 1, "head_dim": 8}
config = Qwen3Config(vocab_size=len(tokenizer), num_attention_heads=1, num_key_value_heads=1, **sizes)


class Scripted(GRPOTrainer):
    def _generate_single_turn(self, prompt_ids, images, num_generations):
        """A rollout is told from its siblings by the number that its first reply holds."""
        replies = []
        for number, text in enumerate(tokenizer.batch_decode(prompt_ids)):
            if done := text.count("Rollout #"):
                number = int(text.partition("Rollout #")[2][0])
            reply = f"Rollout #{number}."
            if done < len(script := scripts[number]):
                if script[done] == LOST:
                    self.environments[number]._session_cm.__exit__(None, None, None)
                else:
                    call = json.dumps({"name": "bash", "arguments": {"command": script[done]}})
                    reply += f"\n<tool_call>\n{call}\n</tool_call>"
            replies.append(tokenizer.encode(f"{reply}<|im_end|>"))
        return replies, None, None

    def _calculate_rewards(self, *arguments, **options):
        found["stock"] = spec.reward_funcs(self.environments)
        rewards = super()._calculate_rewards(*arguments, **options)
        found["rewards"] = [None if value.isnan() else value.item() for value in rewards[:, 0]]
        return rewards


found = {}
spec = OpenRewardSpec(url)
trainer = Scripted(
    model=Qwen3ForCausalLM(config),
    processing_class=tokenizer,
    args=GRPOConfig(
        num_generations=len(scripts),
        per_device_train_batch_size=len(scripts),
        max_completion_length=8000,
        max_steps=1,
        scale_rewards="none",
        use_cpu=True,
        bf16=False,
        report_to="none",
        save_strategy="no",
    ),
    train_dataset=spec.train_dataset,
    environment_factory=spec.environment_factory,
    reward_funcs=tmax_reward,
)
trainer.train()
print(json.dumps(found | {"advantages": list(trainer._logs["advantages"])}))
