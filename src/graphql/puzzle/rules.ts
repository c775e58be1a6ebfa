// The rules' GraphQL types, each with a field for every row of the rule table.
import { Field, Float, InputType, Int, ObjectType } from 'type-graphql';
import { RULE_NAMES, RULES, type Rule, type RuleName } from '../../engine/puzzle/rule-table.js';
import { PRICES } from '../../limits/prices.js';
import { enumOf } from '../common/enum-of.js';

@InputType({
  description:
    "How the game is played. A rule that is left out comes from the text, then from the stored board, then from LeetCode 909. A null rule is LeetCode 909's.",
})
export class RulesInput {}

@ObjectType('Rules', { description: 'How the game is played.' })
export class RulesType {}

/** Each choice's enum, under the rule's name. */
export const RULE_ENUMS: Partial<Record<RuleName, object>> = {};

function typeOf(name: RuleName, rule: Rule): object {
  if (rule.kind === 'boolean') return Boolean;
  if (rule.kind === 'count') return Int;
  if (rule.kind === 'numbers') return [rule.whole ? Int : Float];
  const enumName = name[0]!.toUpperCase() + name.slice(1);
  return (RULE_ENUMS[name] = enumOf(enumName, rule.description, rule.choices));
}

for (const name of RULE_NAMES) {
  const rule: Rule = RULES[name];
  const type = typeOf(name, rule);
  const range = rule.kind === 'count' ? ` From ${rule.min} to ${rule.max}.` : '';
  const usual = rule.default === null ? '' : ` LeetCode 909's is ${JSON.stringify(rule.default)}.`;
  const input = { nullable: true, description: rule.description + range + usual };
  Field(() => type, input)(RulesInput.prototype, name);
  Field(() => type, {
    nullable: rule.default === null,
    description: rule.description + (rule.default === null ? ' Null when it does not apply.' : ''),
    complexity: rule.kind === 'numbers' ? PRICES.weights : undefined,
  })(RulesType.prototype, name);
}
