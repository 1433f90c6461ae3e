import { Laptop, Smartphone } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../shared/Button";
import { usePage } from "../shared/page/page";
import { devices, type Pairing } from "../shared/store/pairing";
import { dateOf, localDate } from "../shared/time";
import { useWords } from "../shared/words";
import { unknownDevice } from "./name";
import { keysOf } from "./seal";
import { tagOf } from "./sync";

interface Props {
  pairing: Pairing;
  /** It is given no key for this device. */
  onUnpair: (name: string, key?: string) => void;
}

export function DeviceList({ pairing, onUnpair }: Props) {
  const t = useWords();
  const { store } = usePage();
  const [tag, setTag] = useState<string>();
  useEffect(() => void keysOf(pairing.code).then((keys) => setTag(tagOf(keys))), [pairing.code]);
  const paired = store
    .entries(devices)
    .flatMap(([key, { at, value: name }]) => (tag && key.startsWith(tag) && name ? [{ key, at, name }] : []))
    .sort((a, b) => a.at - b.at);
  return (
    <ul class="devices" aria-label={t("devices.list")}>
      {paired.map(({ key, at, name: given }) => {
        const name = given === unknownDevice ? t("devices.unnamed") : given;
        const isThis = key === tag + pairing.device;
        const Icon = /Android|iPhone|iPad/.test(name) ? Smartphone : Laptop;
        return (
          <li key={key}>
            <Icon size={22} aria-hidden="true" />
            <p>
              <b>{name}</b>
              <span class="note">
                {isThis ? t("devices.this") : t("devices.pairedOn", { date: dateOf(t, localDate(new Date(at))) })}
              </span>
            </p>
            <Button
              size="small"
              aria-label={isThis ? t("devices.unpairThis") : t("devices.unpairNamed", { name })}
              onClick={() => onUnpair(name, isThis ? undefined : key)}
            >
              {t("devices.unpair")}
            </Button>
          </li>
        );
      })}
    </ul>
  );
}
