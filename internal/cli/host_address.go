package cli

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"net/url"
	"os"
	"strconv"
	"strings"
)

func listen(ctx context.Context, address, flag string) (net.Listener, error) {
	_, port, _ := net.SplitHostPort(address)
	if _, err := strconv.ParseUint(port, 10, 16); err != nil {
		return nil, refuse(fmt.Errorf("%s must be HOST:PORT, such as 127.0.0.1:8080 or :8080, not %q", flag, address))
	}
	// Sockets have their own pings, and other connections time out.
	listener, err := (&net.ListenConfig{KeepAlive: -1}).Listen(ctx, "tcp", address)
	if err == nil {
		return listener, nil
	}
	if call, ok := errors.AsType[*os.SyscallError](err); ok {
		err = call.Err
	}
	return nil, fmt.Errorf("cannot listen on %s: %w; choose another with %s", address, err, flag)
}

// addressesOf returns where to open a listener from this machine, and from
// others if they can reach it.
func addressesOf(listening net.Addr) (local, shared string) {
	at := listening.(*net.TCPAddr)
	link := func(ip net.IP) string { return "http://" + net.JoinHostPort(ip.String(), strconv.Itoa(at.Port)) }
	switch {
	case at.IP.IsLoopback():
		return link(at.IP), ""
	case !at.IP.IsUnspecified():
		return link(at.IP), link(at.IP)
	}
	if ip := networkAddress(); ip != nil {
		shared = link(ip)
	}
	return link(net.IPv4(127, 0, 0, 1)), shared
}

// networkAddress guesses this machine's address on the home network. The
// system lists real interfaces before those of containers and tunnels.
func networkAddress() net.IP {
	interfaces, _ := net.Interfaces()
	for _, candidate := range interfaces {
		if candidate.Flags&net.FlagRunning == 0 {
			continue
		}
		addresses, _ := candidate.Addrs()
		for _, address := range addresses {
			if network, ok := address.(*net.IPNet); ok && network.IP.To4() != nil && network.IP.IsGlobalUnicast() {
				return network.IP
			}
		}
	}
	return nil
}

// parseOrigin writes --public-url as a browser writes its Origin header.
func parseOrigin(text string) (string, error) {
	if text = strings.TrimSpace(text); text == "" {
		return "", nil
	}
	u, err := url.Parse(text)
	usualPort := map[string]string{"http": ":80", "https": ":443"}
	if err != nil || usualPort[u.Scheme] == "" || u.Hostname() == "" || u.User != nil || strings.Trim(u.Path, "/")+u.RawQuery+u.Fragment != "" {
		return "", fmt.Errorf("--public-url must be a scheme and a host with no path, such as https://cards.example.org, not %q", text)
	}
	return u.Scheme + "://" + strings.TrimSuffix(strings.ToLower(u.Host), usualPort[u.Scheme]), nil
}

func parseProxies(texts []string) (proxies []netip.Prefix, err error) {
	for _, text := range texts {
		if text = strings.TrimSpace(text); text == "" {
			continue
		}
		proxy, err := netip.ParsePrefix(text)
		if address, single := netip.ParseAddr(text); single == nil {
			proxy, err = address.Unmap().Prefix(address.Unmap().BitLen())
		}
		if err != nil {
			return nil, fmt.Errorf("--trusted-proxy must be an IP address or a range, such as 127.0.0.1 or 10.0.0.0/8, not %q", text)
		}
		proxies = append(proxies, proxy)
	}
	return proxies, nil
}
