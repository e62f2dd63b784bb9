import { ImagePlus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Firm } from '../../../graph/domain/settings/firm.ts';
import { useSay } from '../../i18n.ts';
import { reportError } from '../../stores/notices.ts';
import { editSettings, useSettings } from '../../stores/settings.ts';
import { Button } from '../../ui/button.tsx';
import { TextArea, TextField } from '../../ui/fields.tsx';
import { FilePicker } from '../../ui/files.tsx';
import { Section } from '../../ui/layout.tsx';
import { logoFrom } from './logo.ts';

const edit = (change: Partial<Firm>): void => editSettings('firm', change);

export function FirmSettings(): ReactNode {
  const say = useSay();
  const firm = useSettings(({ settings }) => settings.firm);
  return (
    <>
      <Section title={say('proposal.firm')} hint={say('proposal.firmHint')}>
        <div className="grid grid-cols-2 gap-3">
          <TextField label={say('proposal.firmName')} value={firm.name} onChange={(name) => edit({ name })} />
          <TextField
            label={say('proposal.author')}
            value={firm.author}
            onChange={(author) => edit({ author })}
          />
          <TextArea
            label={say('proposal.legalDetails')}
            hint={say('proposal.clientDetailsHint')}
            value={firm.legalDetails}
            onChange={(legalDetails) => edit({ legalDetails })}
          />
          <TextArea
            label={say('proposal.contact')}
            hint={say('proposal.contactHint')}
            value={firm.contact}
            onChange={(contact) => edit({ contact })}
          />
        </div>
      </Section>
      <Section title={say('proposal.brand')} hint={say('proposal.logoHint')}>
        <div className="flex items-end gap-3">
          <TextField
            type="color"
            label={say('proposal.colour')}
            className="w-20"
            value={firm.colour}
            onChange={(colour) => edit({ colour })}
          />
          <Logo logo={firm.logo} />
        </div>
      </Section>
    </>
  );
}

function Logo({ logo }: Pick<Firm, 'logo'>): ReactNode {
  const say = useSay();
  const take = ([file]: File[]): unknown =>
    file &&
    logoFrom(file).then(
      (logo) => edit({ logo }),
      () => reportError(say('proposal.badLogo', { name: file.name })),
    );
  return (
    <>
      <FilePicker icon={ImagePlus} accept=".png,.jpg,.jpeg,.webp,.svg" onPick={take}>
        {say('proposal.chooseLogo')}
      </FilePicker>
      {logo && (
        <img
          alt={say('proposal.logo')}
          src={`data:image/png;base64,${logo.png}`}
          className="h-13 rounded-md border bg-[#fff] p-2"
        />
      )}
      {logo && (
        <Button
          variant="quiet"
          icon={X}
          label={say('proposal.removeLogo')}
          onClick={() => edit({ logo: null })}
        />
      )}
    </>
  );
}
