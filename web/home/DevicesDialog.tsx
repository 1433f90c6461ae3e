import { useEffect, useState } from "preact/hooks";
import type { Devices } from "../devices/Devices";
import { toast } from "../shared/toast";
import { msg } from "../shared/words";

/** Its code is fetched only when it is opened. */
export function DevicesDialog(props: Parameters<typeof Devices>[0]) {
  const [loaded, setLoaded] = useState<{ Devices: typeof Devices }>();
  useEffect(() => {
    import("../devices/Devices").then(setLoaded, () => {
      toast(msg("devices.offline"), "error");
      props.onClose();
    });
  }, []);
  return loaded ? <loaded.Devices {...props} /> : null;
}
