const CHROMIUM_SWITCH =
  /^(-psn_|--(no-sandbox|no-zygote|headless|inspect|js-flags|lang|log-level|user-data-dir|(enable|disable|use|ignore|ozone|gtk|remote-debugging|force-device)-))/;

/** Launchers and users pass switches meant for Chromium, which the command line would refuse. */
export function withoutChromiumSwitches(args: readonly string[]): string[] {
  return args.filter((argument) => !CHROMIUM_SWITCH.test(argument));
}
