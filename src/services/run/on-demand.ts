import type { Services } from "../services.ts";

/** Gives each `Services` one instance of a further service, made on first use and closed before them. */
export function onDemand<Service extends { closeAll(): void }>(
  create: (services: Services) => Service,
): (services: Services) => Service {
  const instances = new WeakMap<Services, Service>();
  return (services) => {
    const known = instances.get(services);
    if (known) return known;
    const service = create(services);
    instances.set(services, service);
    services.onClose(() => service.closeAll());
    return service;
  };
}
