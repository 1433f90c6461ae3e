import { useEffect, useState } from "preact/hooks";
import type { Devices } from "../devices/Devices";
import { toast } from "../shared/toast";

/** Its code is fetched only when it is opened. */
export function DevicesDialog(props: Parameters<typeof Devices>[0]) {
  const [loaded, setLoaded] = useState<{ Devices: typeof Devices }>();
  useEffect(() => {
    import("../devices/Devices").then(setLoaded, () => {
      toast("Devices needs a connection. Reload this page once you are back online.", "error");
      props.onClose();
    });
  }, []);
  return loaded ? <loaded.Devices {...props} /> : null;
}
