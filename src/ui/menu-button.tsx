import type { ReactElement } from 'react';
import { Button, Menu, MenuItem, MenuTrigger, Popover } from 'react-aria-components';
import { Icon } from './icon.tsx';

interface MenuButtonProps<Value extends string> {
  readonly label: string;
  /** Each value's name. */
  readonly items: Readonly<Record<Value, string>>;
  readonly onAction: (value: Value) => void;
}

export function MenuButton<Value extends string>({ label, items, onAction }: MenuButtonProps<Value>): ReactElement {
  return (
    <MenuTrigger>
      <Button className="button">
        {label}
        <Icon name="chevron" />
      </Button>
      <Popover className="overlay menu" placement="bottom end">
        <Menu>
          {(Object.keys(items) as Value[]).map((value) => (
            <MenuItem key={value} onAction={() => onAction(value)}>
              {items[value]}
            </MenuItem>
          ))}
        </Menu>
      </Popover>
    </MenuTrigger>
  );
}
